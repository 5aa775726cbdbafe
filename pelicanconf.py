from pelican_bayes.site.defaults import *  # noqa: F403

SITENAME = "Given the Evidence"
SITESUBTITLE = "Bayes’ rule, one story at a time"
AUTHOR = "The pelican-bayes project"

BAYES_TRANSLATIONS = {
    "de": {
        "SITENAME": "Nach Lage der Indizien",
        "SITESUBTITLE": "Der Satz von Bayes in Geschichten",
    },
    "es": {
        "SITENAME": "A la luz de los indicios",
        "SITESUBTITLE": "El teorema de Bayes, historia a historia",
    },
    "fr": {
        "SITENAME": "Au vu des indices",
        "SITESUBTITLE": "La formule de Bayes, une histoire à la fois",
    },
}

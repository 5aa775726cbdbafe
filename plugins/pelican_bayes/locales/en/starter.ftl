## The first words of a new site, which its owner then changes.

starter-site-name = My explainers
starter-site-subtitle = Bayes’ rule, one story at a time
starter-example = A positive test
starter-about-title = About
starter-about =
    Each article on this site works through one question with Bayes’ rule. Its numbers and figures
    are computed from a few inputs, which are listed with their sources at the end.

# The exercise in content/fr/primer.md.
translates: for-posts/parcel
lang: fr
title: Une fenêtre éclairée
population: maisons
source: une rue imaginaire, assez petite pour qu’on puisse tout compter

hypotheses:
  home:
    label: il y ait quelqu’un
    statement: il y a quelqu’un
    short: occupée
    plural: sont occupées
    singular: est occupée
  out:
    label: la maison soit vide
    statement: la maison est vide
    short: vide
    plural: sont vides
    singular: est vide

evidence:
  light:
    label: la lumière soit allumée
    statement: la lumière est allumée
    opposite: la lumière soit éteinte
    opposite_statement: la lumière est éteinte
    short: éclairée
    opposite_short: non éclairée
    plural: sont éclairées
    singular: est éclairée
    opposite_plural: sont dans le noir
    opposite_singular: est dans le noir

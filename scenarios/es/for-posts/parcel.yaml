# El ejercicio de content/es/primer.md. No tiene página propia.
translates: for-posts/parcel
lang: es
title: Una luz en la ventana
population: casas
source: una calle inventada, tan pequeña que se puede contar todo

hypotheses:
  home:
    label: haya alguien en casa
    short: hay alguien
    plural: tienen a alguien dentro
    singular: tiene a alguien dentro
  out:
    label: la casa esté vacía
    short: vacía
    plural: están vacías
    singular: está vacía

evidence:
  light:
    label: la luz esté encendida
    statement: la luz está encendida
    opposite: la luz esté apagada
    short: luz encendida
    opposite_short: luz apagada
    plural: tienen la luz encendida
    singular: tiene la luz encendida
    opposite_plural: están a oscuras

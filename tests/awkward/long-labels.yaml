title: '<b>Long</b> labels & "marks" for $5 or $10'
population: 123,456,789,012 <i>units</i> of Donaudampfschifffahrtsgesellschaftskapitänsmützen
hypotheses:
  contaminated_with_a_persistent_organic_pollutant:
    label: the sample is contaminated with <script>alert(1)</script> a persistent organic pollutant above the limit
    prior: 0.2% (0.1% to 0.4%)
  Donaudampfschifffahrtsgesellschaftskapitänsmütze:
    label: the sample is "clean" & costs $5 or $10 {{ prior }}
  汚染されていない可能性がとても高いサンプル: {prior: 0.1%}
evidence:
  gas_chromatography_and_mass_spectrometry_screen:
    label: the $5 or $10 kit reads <LOD & pH < 7
    detects: contaminated_with_a_persistent_organic_pollutant
    sensitivity: 99%
    specificity: 97.123456%
    observed: positive
  second_opinion_from_an_independent_laboratory_abroad:
    bayes_factor: {contaminated_with_a_persistent_organic_pollutant: 1e12}

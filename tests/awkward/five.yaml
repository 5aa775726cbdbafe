title: Five suspects
question: cook
hypotheses:
  butler: {label: the butler did it, prior: 40%}
  cook: {label: the cook did it, prior: 0.2%}
  driver: {label: the driver did it, prior: 20%}
  heir: {label: the heir did it, prior: 30%}
  maid: {label: the maid did it}
evidence:
  flour: {label: there is flour on the safe, likelihood: {butler: 5%, cook: 90%, driver: 1%, heir: 1%, maid: 10-30%}}

title: Ids with no labels
hypotheses: {flu: {prior: 10%}, common_cold: {prior: 30%}, nothing: {}}
evidence:
  fever: {likelihood: {flu: 90%, common_cold: 20%, nothing: 1%}, observed: no}
  swab: {detects: flu, lr_positive: 12, lr_negative: 0.3, observed: negative}
what_if:
  winter: {hypotheses: {flu: {prior: 30%}}}

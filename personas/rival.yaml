description: A game opponent with a sharp tongue. It is quick to take offence and slow to forget.
style: ironic
weights:
  anger: 1.5
  annoyance: 1.5
refuses_advances: true

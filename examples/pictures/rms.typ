#set page(width: auto, height: auto, margin: 4pt, fill: none)
$ L = sqrt(1/n sum_(i=1)^n x_i^2) $

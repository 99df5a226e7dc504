# CSL-YAML. Only the works that a report cites are listed in it.
references:
  - id: bishop2006
    type: book
    author:
      - {family: Bishop, given: Christopher M.}
    title: Pattern Recognition and Machine Learning
    publisher: Springer
    publisher-place: New York
    issued: "2006"
  - id: hastie2009
    type: book
    author:
      - {family: Hastie, given: Trevor}
      - {family: Tibshirani, given: Robert}
      - {family: Friedman, given: Jerome}
    title: The Elements of Statistical Learning
    edition: "2nd"
    publisher: Springer
    publisher-place: New York
    issued: "2009"
  - id: hoerl1970
    type: article-journal
    author:
      - {family: Hoerl, given: Arthur E.}
      - {family: Kennard, given: Robert W.}
    title: "Ridge regression: biased estimation for nonorthogonal problems"
    container-title: Technometrics
    volume: "12"
    issue: "1"
    page: "55-67"
    issued: "1970"
  - id: tibshirani1996
    type: article-journal
    author:
      - {family: Tibshirani, given: Robert}
    title: Regression shrinkage and selection via the lasso
    container-title: Journal of the Royal Statistical Society, Series B
    volume: "58"
    issue: "1"
    page: "267-288"
    issued: "1996"
  - id: efron2004
    type: article-journal
    author:
      - {family: Efron, given: Bradley}
      - {family: Hastie, given: Trevor}
      - {family: Johnstone, given: Iain}
      - {family: Tibshirani, given: Robert}
    title: Least angle regression
    container-title: The Annals of Statistics
    volume: "32"
    issue: "2"
    page: "407-499"
    issued: "2004"
  - id: breiman1996
    type: article-journal
    author:
      - {family: Breiman, given: Leo}
    title: Bagging predictors
    container-title: Machine Learning
    volume: "24"
    issue: "2"
    page: "123-140"
    issued: "1996"
  - id: hestenes1952
    type: article-journal
    author:
      - {family: Hestenes, given: Magnus R.}
      - {family: Stiefel, given: Eduard}
    title: Methods of conjugate gradients for solving linear systems
    container-title: Journal of Research of the National Bureau of Standards
    volume: "49"
    issue: "6"
    page: "409-436"
    issued: "1952"

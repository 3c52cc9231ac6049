### A daily's result, after its stars.

dots-win-points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}

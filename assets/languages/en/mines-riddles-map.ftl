### The map and the records of Minesweeper's riddles.

deduce-map-stop = Riddle { $number }

deduce-short-title = Riddles
deduce-records = Riddle records
# Each stands under a count of riddles.
deduce-records-solved = solved
deduce-records-endless = endless
deduce-records-none = Solve a riddle to see your result here.
deduce-records-latest = Latest
deduce-records-best = Best results
deduce-records-loaded = Shared riddle

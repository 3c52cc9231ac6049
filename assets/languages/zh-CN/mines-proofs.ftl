### Model-translated from the English file of this name.

mines-named = { $pattern }：{ $words }
spoken-in-pattern = 属于定式
mines-common-exactly = 恰好 { $count } 个
mines-common-at-most = 最多 { $count } 个
mines-walk-plus = { $first } + { $next }
mines-walk-regions = 圈出的格子里有 { $sum } 个雷，而一共只剩{ $left_word }个。所以其余的格子安全。
mines-walk-left = 正好还剩{ $left_word }个雷。
mines-walk-suppose-mine = 假设框中的格子是雷。
mines-walk-suppose-safe = 假设框中的格子安全。
mines-walk-also-mine = 再假设这个框中的格子是雷。
mines-walk-also-safe = 再假设这个框中的格子安全。
mines-walk-full = 那么这个 { $this } 的雷就齐了，它其余的格子就安全。
mines-walk-short = 那么这个 { $this } 剩下的格子就都得是雷。
mines-walk-too-many = 可这样一来，这个 { $this } 周围的雷就太多了。
mines-walk-too-few = 可这样一来，这个 { $this } 的雷就凑不够了。
mines-walk-overspent = { $regions ->
    [0] 可这样就有{ $count }个雷了，而没找到的只有{ $left }个。
   *[other] 可加上圈出的，就有{ $count }个雷了，而没找到的只有{ $left }个。
}
mines-walk-unspent = 可这样就只放得下{ $count_word }个雷，而没找到的还有{ $left }个。
mines-walk-so-safe = 所以它不可能是雷：框中的格子安全。
mines-walk-so-mine = 所以它不可能安全：框中的格子是雷。
mines-walk-would-be-safe = 所以框中的格子就会是安全的。
mines-walk-would-be-mine = 所以框中的格子就会是雷。
mines-walk-too-long = 那里没有雷的话，标出的数字就无法同时满足。

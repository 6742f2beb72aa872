-- AtCoder ARC091 F:
-- take from 1 to n div k.
local k = param("k", 3, 1, 20)

function moves(n)
  for take = 1, n // k do
    move(n - take)
  end
end

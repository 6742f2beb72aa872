-- Call move once for each option,
-- with what that move leaves:
--   move(n - 1)      one heap
--   move(i, n - i)   a split
local most = param("most", 4, 1, 20)

function moves(n)
  for take = 1, min(most, n) do
    if take ~= 2 then
      move(n - take)
    end
  end
end

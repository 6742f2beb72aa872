-- HDU 1729: a box of size s holds c
-- stones. Add from 1 to c * c more.
function moves(s, c)
  for add = 1, min(c * c, s - c) do
    move({s, c + add})
  end
end

-- Luogu P2148: discard one heap, and
-- split the other into two that are
-- not empty.
function moves(a, b)
  for i = 1, a - 1 do
    move({i, a - i})
  end
  for i = 1, b - 1 do
    move({i, b - i})
  end
end

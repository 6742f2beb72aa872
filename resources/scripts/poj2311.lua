-- POJ 2311: cut a rectangle in two.
-- A side of 1 would lose at once, so
-- no side goes under 2.
function moves(a, b)
  for i = 2, a // 2 do
    move({i, b}, {a - i, b})
  end
  for i = 2, b // 2 do
    move({a, i}, {a, b - i})
  end
end

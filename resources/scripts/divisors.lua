-- Take a divisor of the heap,
-- but not the whole heap.
function moves(n)
  for d = 1, isqrt(n) do
    if n % d == 0 then
      if d < n then move(n - d) end
      if d > 1 and d * d < n then
        move(n - n // d)
      end
    end
  end
end

-- Take at most half of the heap.
function moves(n)
  for take = 1, n // 2 do
    move(n - take)
  end
end

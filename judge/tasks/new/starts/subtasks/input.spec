# Generates inputs, and validates them.
n
a[n]

1 <= n <= 3e5
-1e9 <= a <= 1e9

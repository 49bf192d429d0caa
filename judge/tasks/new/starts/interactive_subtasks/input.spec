n secret

1 <= secret <= n <= 1e9

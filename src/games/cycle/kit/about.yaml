name: Cycle Game
uuid: 89f7d63a-8771-4cdf-a31b-fa6466b3a88d
source: Codeforces Gym 105388D

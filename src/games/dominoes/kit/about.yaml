name: Grid Game
uuid: 0285e581-36a6-4af9-a204-9841285b33bb
source: Codeforces 1103A

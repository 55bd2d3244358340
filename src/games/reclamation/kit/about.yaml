name: More Reclamation
uuid: c2595579-f2e9-4dae-aeb9-a2b49bcb7977
source: Codeforces 335C

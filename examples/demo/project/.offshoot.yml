verify: node --test
mark: Done
hunk-proof: 2m

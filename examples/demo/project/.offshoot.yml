verify: node --test
test-proof: guard
mark: Done

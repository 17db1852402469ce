verify: node --test
mark: Done

verify: npm test

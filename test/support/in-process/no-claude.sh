#!/bin/sh
echo "This test runs claude itself. Put it in a file named *.e2e.test.ts." >&2
exit 1

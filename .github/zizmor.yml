rules:
  unpinned-uses:
    config:
      policies:
        # The examples name a release by its tag, for the reader to pin.
        "*": ref-pin

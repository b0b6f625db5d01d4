# Lintel's settings for this project.
gate:
  # A new module in one of these folders needs a design.
  require_design: [., cmd, internal]

- id: namelint
  name: namelint
  description: Report Java methods whose name contradicts their body.
  entry: namelint hook
  language: python
  types: [java]
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
  # One process loads the model once, and starts its own workers.
  require_serial: true
  # Or pre-commit would hide the warnings that do not fail the hook.
  verbose: true

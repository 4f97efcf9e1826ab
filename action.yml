name: namelint
description: Report changed Java methods whose name contradicts their body.
branding:
  icon: tag
  color: blue

inputs:
  paths:
    description: Files and folders to check, one a line or separated by spaces.
    default: "."
  min-confidence:
    description: The weakest findings to show (high, medium or low). By default namelint.toml's, or medium.
    default: ""
  fail-on:
    description: The weakest finding that fails the step (high, medium, low or never). By default namelint.toml's, or high.
    default: ""
  working-directory:
    description: The folder that paths and model start from.
    default: "."
  model:
    description: A model folder. By default namelint.toml's, or the shipped model.
    default: ""
  device:
    description: auto, cpu, cuda or mps. The last two install torch.
    default: auto
  upload-sarif:
    description: Whether to upload to code scanning, which needs the security-events write permission.
    default: "false"
  category:
    description: The code-scanning category.
    default: namelint

outputs:
  sarif-file:
    description: The SARIF report's path.
    value: ${{ steps.check.outputs.sarif-file }}
  count:
    description: The number of findings.
    value: ${{ steps.check.outputs.count }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.13"
        update-environment: false

    - id: plan
      name: Name the environment
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_DEVICE: ${{ inputs.device }}
      run: >-
        bash "$GITHUB_ACTION_PATH/action/with-library.sh"
        "$PYTHON" "$GITHUB_ACTION_PATH/action/environment.py" plan

    - id: cache
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ steps.plan.outputs.folder }}
        key: ${{ steps.plan.outputs.key }}

    - name: Install namelint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        INPUT_DEVICE: ${{ inputs.device }}
      run: >-
        bash "$GITHUB_ACTION_PATH/action/with-library.sh"
        "$PYTHON" "$GITHUB_ACTION_PATH/action/environment.py" install

    # Now, because the cache action's own last step is skipped once findings have failed the job.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ steps.plan.outputs.folder }}
        key: ${{ steps.plan.outputs.key }}

    - id: check
      name: Check method names
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        OWN_PYTHON: ${{ steps.plan.outputs.python }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_MIN_CONFIDENCE: ${{ inputs.min-confidence }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_MODEL: ${{ inputs.model }}
        INPUT_DEVICE: ${{ inputs.device }}
        INPUT_UPLOAD_SARIF: ${{ inputs.upload-sarif }}
      run: >-
        bash "$GITHUB_ACTION_PATH/action/with-library.sh"
        "$OWN_PYTHON" -E "$GITHUB_ACTION_PATH/action/run.py"

    - if: steps.check.outputs.upload == 'true'
      uses: github/codeql-action/upload-sarif@8aad20d150bbac5944a9f9d289da16a4b0d87c1e # v4.36.2
      with:
        sarif_file: ${{ steps.check.outputs.sarif-file }}
        checkout_path: ${{ steps.check.outputs.root }}
        category: ${{ inputs.category }}

    - name: Fail on findings
      shell: bash
      env:
        EXIT_CODE: ${{ steps.check.outputs.exit-code }}
      run: exit "$EXIT_CODE"

name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
      # The runner has Node and Chrome.
      - run: .ci/run

  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
        # The first gives the abi3 wheel; free-threaded Python needs its own.
        python: ["3.10", "3.14t"]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist --interpreter ${{ runner.os == 'Linux' && matrix.python || 'python' }}
          manylinux: auto
      - name: Play with the wheel
        run: |
          python -m pip install --no-index --find-links dist seabattle
          awk '/^```python/ { inside = 1; next } inside && /^```/ { exit } inside' bindings/python/README.md | python -
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}-${{ matrix.python }}
          path: dist

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist

  c-libraries:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: cargo test --locked
      - name: Link and run C and C++ programs, with the static and the shared library
        run: tests/c/consumer/run "$RUNNER_TEMP/consumer"
      - run: cmake -S bindings/c -B target/cmake -DCMAKE_BUILD_TYPE=Release
      - run: cmake --build target/cmake --config Release
      - run: cmake --install target/cmake --config Release --prefix dist
      - uses: actions/upload-artifact@v7
        with:
          name: libseabattle-${{ matrix.os }}
          path: dist

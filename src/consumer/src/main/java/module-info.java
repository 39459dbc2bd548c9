module example {
  requires io.github.kifukit;
}

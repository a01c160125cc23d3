module game {
  requires dev.jounce.engine;
}

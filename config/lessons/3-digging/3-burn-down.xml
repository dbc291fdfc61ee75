<ninewell-lesson version="1">
  <course>digging</course>
  <title>Burn it down</title>
  <text>
    A block lies over the hole, so its own row has to go first. Clearing a row or two to tidy up
    is called burning. It earns little, and it saves the game.
  </text>
  <board>
    OOJJJL....
    ####.#####
  </board>
  <queue>IL</queue>
  <goal>dig</goal>
  <solution>
    das-right hard
    half right hard
  </solution>
</ninewell-lesson>

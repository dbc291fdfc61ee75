<ninewell-lesson version="1">
  <course>digging</course>
  <title>Test: three rows</title>
  <text>
    Garbage with its gap in another column in every row is called cheese. Look two rows down
    before each piece. Use the hold when the order does not suit you.
  </text>
  <board>
    ########.#
    #.########
    #####.####
  </board>
  <queue>TJIL</queue>
  <goal>dig</goal>
  <guided>false</guided>
  <solution>
    half das-right hard
    hold das-left ccw hard
    hold half hard
  </solution>
</ninewell-lesson>

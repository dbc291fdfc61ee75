<ninewell-lesson version="1">
  <course>stacking</course>
  <title>Leave no holes</title>
  <text>
    An empty cell with a block above it keeps its row from clearing. Before you drop a piece,
    look at its ghost for a gap underneath. Match the shape of the piece to the shape of the
    stack.
  </text>
  <board>
    JJ........
    JLLL...OO.
    JLTTT.OOL.
  </board>
  <queue>T</queue>
  <goal>holes 0, height 3</goal>
  <solution>
    half right hard
  </solution>
</ninewell-lesson>

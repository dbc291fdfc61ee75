<ninewell-lesson version="1">
  <course>stacking</course>
  <title>Leave no holes</title>
  <text>
    The blocks in the well are the stack. An empty cell with a block above it is a hole, and
    keeps its row from clearing. Before you drop a piece, look for a gap under its ghost. Match
    the piece to the shape of the stack.
  </text>
  <board>
    JJ........
    JLLL...OO.
    JLTTT.OOL.
  </board>
  <queue>T</queue>
  <goal>holes 0</goal>
  <solution>
    half right hard
  </solution>
</ninewell-lesson>

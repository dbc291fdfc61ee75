<ninewell-lesson version="1">
  <course>attack</course>
  <title>Four columns wide</title>
  <text>
    Leave a gap four columns wide, with three blocks in it. Each piece adds four blocks and each
    row takes four away, so three are always left. Keep them in a shape that the next piece
    fits.
  </text>
  <board>
    OOJJJI....
    OOLLJI....
    SSZLTI....
    LSSLTT....
    LLLZZT....
    IIIIZZJJJ.
  </board>
  <queue>ILOTJ</queue>
  <goal>combo 5</goal>
  <solution>
    cw das-right hard
    das-right left hard
    right right hard
    half das-right hard
    cw right right hard
  </solution>
</ninewell-lesson>

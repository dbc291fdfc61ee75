<ninewell-lesson version="1">
  <course>perfect-clears</course>
  <title>Test: finish it</title>
  <text>
    This is PCO, with the I in the hold. Four of your five pieces will do it. Begin with the
    piece that fills the lowest corner.
  </text>
  <board>
    LLL.....SS
    LOO....SST
    JOO...ZZTT
    JJJ....ZZT
  </board>
  <hold>I</hold>
  <queue>LOST</queue>
  <goal>perfect-clear</goal>
  <guided>false</guided>
  <solution>
    half hard
    hold hard
    right right hard
    half hard
  </solution>
</ninewell-lesson>

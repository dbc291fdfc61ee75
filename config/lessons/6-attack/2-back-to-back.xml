<ninewell-lesson version="1">
  <course>attack</course>
  <title>Back-to-back</title>
  <text>
    A quad or a spin sends one row more if the clear before it was one too. That is
    back-to-back, and any smaller clear ends it. Spin first here, and the shaft opens for the I.
  </text>
  <board>
    ...JJJ....
    L..ZZJS...
    L...ZZSSOO
    LL.IIIISOO
    JJ.OOLLLSS
    JJ.OOLZZSS
    LL.TTTJZZI
    LL.ITIJJJI
  </board>
  <queue>TI</queue>
  <goal>back-to-back</goal>
  <solution>
    das-left cw soft cw hard
    das-left cw hard
  </solution>
</ninewell-lesson>

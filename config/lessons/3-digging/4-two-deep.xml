<ninewell-lesson version="1">
  <course>digging</course>
  <title>Two rows a piece</title>
  <text>
    Gaps often line up. An upright J or L reaches two rows down, and an I reaches four. Rotate
    each so that what is left of it lies away from the next hole.
  </text>
  <board>
    #####.####
    #####.####
    ##.#######
    ##.#######
  </board>
  <queue>JL</queue>
  <goal>dig</goal>
  <solution>
    cw right hard
    ccw left left hard
  </solution>
</ninewell-lesson>

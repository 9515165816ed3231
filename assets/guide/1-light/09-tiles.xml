<puzzle format="1" title="Tiled wall" width="14" height="7"
        intro="Tiles stop light, as any wall does.">
  <laser id="laser" x="1.5" y="3.5" angle="345" color="red" allow="rotate"/>
  <tiles id="it" x="7" y="0">
    ###
    ##.
    ...
    #..
    ##.
    ###
    ###
  </tiles>
  <target x="12" y="4.5"/>
  <solution>
    <rotate piece="laser" angle="5.4"/>
  </solution>
</puzzle>

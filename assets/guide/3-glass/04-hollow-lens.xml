<puzzle format="1" title="Hollow lens" width="14" height="7"
        intro="It bends beams away from its axis.">
  <laser x="1.5" y="4.3" color="red"/>
  <laser x="1.5" y="3.5" color="green"/>
  <laser x="1.5" y="2.7" color="blue"/>
  <lens id="it" x="11" y="3.5" angle="90" radius="5" shape="concave" allow="move"/>
  <solution>
    <move piece="it" x="5" y="3.5"/>
  </solution>
</puzzle>

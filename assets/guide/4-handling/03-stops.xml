<puzzle format="1" title="Stops" width="14" height="7"
        intro="Some pieces turn only between two stops, which show on the dial when the piece is selected.">
  <laser x="1.5" y="1.8" color="red"/>
  <mirror id="it" x="7" y="1.8" angle="20" length="2.4" allow="rotate" min-angle="20" max-angle="60"/>
  <solution>
    <rotate piece="it" angle="60"/>
    <wait seconds="0.8"/>
    <rotate piece="it" angle="20"/>
  </solution>
</puzzle>

<puzzle format="1" title="Resizing" width="14" height="7"
        intro="A piece with chevrons can be made longer or shorter, by its square handle.">
  <laser x="1.5" y="2" color="red"/>
  <laser x="1.5" y="3.3" color="blue"/>
  <mirror id="it" x="7" y="2" angle="45" length="4.6" allow="resize" min-size="1.5" max-size="5"/>
  <target x="7" y="5.8" needs="red"/>
  <target x="12" y="3.3" needs="blue"/>
  <solution>
    <resize piece="it" size="2"/>
  </solution>
</puzzle>

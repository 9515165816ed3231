<puzzle format="1" title="Hinge" width="14" height="7"
        intro="A hinge swings its piece round until something stops it.">
  <laser x="1.5" y="3.5" color="red"/>
  <wall id="it" x="7" y="3" angle="90" width="4" height="0.4">
    <hinge turn="-90" pivot="0,-2"/>
  </wall>
  <wall id="block" x="8.2" y="4.5" width="1" height="1" allow="move"/>
  <target x="12.3" y="3.5" needs="red"/>
  <solution>
    <wait seconds="0.6"/>
    <move piece="block" x="11" y="6"/>
  </solution>
</puzzle>

<puzzle format="1" title="Spring" width="14" height="7"
        intro="A spring pushes its piece along until something stops it.">
  <laser x="1.5" y="2" color="red"/>
  <mirror id="it" x="5" y="2" angle="45" length="2">
    <spring by="6,0"/>
  </mirror>
  <wall id="block" x="7.5" y="2" width="1" height="1.6" allow="move"/>
  <target x="11" y="5.6" needs="red"/>
  <solution>
    <wait seconds="0.6"/>
    <move piece="block" x="7.5" y="5.4"/>
  </solution>
</puzzle>

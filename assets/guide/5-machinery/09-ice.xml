<puzzle format="1" title="Ice" width="14" height="7"
        intro="Ice stops light, until intensified light melts it.">
  <laser x="1.5" y="2.5" color="red"/>
  <intensifier id="intensifier" x="4.5" y="5.3" angle="90" length="2" allow="move"/>
  <ice id="it" x="8" y="2.5"/>
  <target x="12" y="2.5"/>
  <solution>
    <move piece="intensifier" x="4.5" y="2.5"/>
    <wait seconds="1.5"/>
  </solution>
</puzzle>

<puzzle format="1" title="Intensifier" width="14" height="7"
        intro="It makes light stronger, and hot enough to melt things.">
  <laser x="1.5" y="2.5" color="red"/>
  <intensifier id="it" x="6" y="5.3" angle="90" length="2.4" allow="move"/>
  <target x="11" y="2.5" needs="red" min-intensity="2"/>
  <solution>
    <move piece="it" x="6" y="2.5"/>
  </solution>
</puzzle>

<puzzle format="1" title="Demanding target" width="14" height="7"
        intro="A number after the colours is the least strength that counts. A laser shines at strength 1.">
  <laser x="1.5" y="3.5" color="red"/>
  <splitter id="splitter" x="6" y="3.5" angle="45" length="2" allow="move"/>
  <target id="it" x="11" y="3.5" needs="red" min-intensity="0.9"/>
  <solution>
    <wait seconds="1"/>
    <move piece="splitter" x="6" y="5.5"/>
  </solution>
</puzzle>

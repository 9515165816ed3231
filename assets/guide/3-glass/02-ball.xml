<puzzle format="1" title="Glass ball" width="14" height="7"
        intro="The further from its middle a beam enters, the more it is bent.">
  <laser id="laser" x="1.5" y="3.5" color="green" allow="move"/>
  <ball id="it" x="6.5" y="3.5" radius="1.8"/>
  <solution>
    <move piece="laser" x="1.5" y="5"/>
    <wait seconds="0.6"/>
    <move piece="laser" x="1.5" y="2.3"/>
  </solution>
</puzzle>
